export function goToCell(name: string): void {
  const cell = document.querySelector<HTMLElement>(`apex-cell[data-name="${CSS.escape(name)}"]`);
  cell?.focus({ preventScroll: true });
  cell?.scrollIntoView({ block: "center" });
}
