export function download(fileName: string, text: string, type = "text/plain"): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  URL.revokeObjectURL(href);
}

/** Opens the browser's picker. Nothing comes of it if that is cancelled. */
export function pickFiles(use: (files: File[]) => unknown): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.addEventListener("change", () => use([...input.files!]));
  input.click();
}
