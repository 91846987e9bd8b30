// Writes Godot's text files from short descriptions.

export const v = (x, y) => `Vector2(${x}, ${y})`;
export const points = (...numbers) => `PackedVector2Array(${numbers.join(", ")})`;
/** A resource inside the file, and one in a file of its own. */
export const sub = (type, values = {}) => ({ type, values });
export const ext = (path) => ({ path });
/** A built-in script. */
export const gd = (source) => sub("GDScript", { "script/source": `"${source.replace(/["\\]/g, "\\$&")}"` });
/** A value that has resources inside it. */
export const holding = (write) => ({ write });

class Writer {
  links = [];
  inner = [];

  text = (value) => {
    if (value.write) return value.write(this.text);
    if (value.path) {
      const id = this.links.length;
      this.links.push(`[ext_resource type="Resource" path="res://${value.path}" id="${id}"]`);
      return `ExtResource("${id}")`;
    }
    if (!value.type) return String(value);
    const lines = this.lines(value.values);
    this.inner.push(`[sub_resource type="${value.type}" id="s${this.inner.length}"]\n${lines}`);
    return `SubResource("s${this.inner.length - 1}")`;
  };

  lines(values) {
    return Object.entries(values)
      .map(([key, value]) => `${key} = ${this.text(value)}\n`)
      .join("");
  }

  file(heading, sections) {
    return [heading, ...this.links, ...this.inner, ...sections].join("\n");
  }
}

/** Each node is [path, type or scene or nothing, properties], and the first is the root. Text is left as it is. */
export function scene(...nodes) {
  const writer = new Writer();
  const sections = nodes.map((node, index) => {
    if (typeof node === "string") return node;
    const [path, type, { groups, ...values } = {}] = node;
    const names = path.split("/");
    const heading = [
      `name="${names.pop()}"`,
      type && (type.includes(".") ? `instance=${writer.text(ext(type))}` : `type="${type}"`),
      index > 0 && `parent="${names.join("/") || "."}"`,
      groups && `groups=${JSON.stringify(groups)}`,
    ];
    return `[node ${heading.filter(Boolean).join(" ")}]\n${writer.lines(values)}`;
  });
  return writer.file("[gd_scene format=3]", sections);
}

export function resource({ type, values }) {
  const writer = new Writer();
  return writer.file(`[gd_resource type="${type}" format=3]`, [`[resource]\n${writer.lines(values)}`]);
}

export const connection = (signal, from, to, method, more = "") =>
  `[connection signal="${signal}" from="${from}" to="${to}" method="${method}"${more}]`;

export const box = (parent, width, height, values = {}) => [
  `${parent}/Shape`.replace(/^\.\//, ""),
  "CollisionShape2D",
  { shape: sub("RectangleShape2D", { size: v(width, height) }), ...values },
];

/** Each cell is [column, row, place along the atlas, alternative, source]. */
export function tileData(...cells) {
  const numbers = cells.flatMap(([x, y, tile = 0, alternative = 0, source = 0]) => [
    x,
    y,
    source,
    tile,
    0,
    alternative,
  ]);
  return `PackedByteArray("${Buffer.from(new Int16Array([0, ...numbers]).buffer).toString("base64")}")`;
}

/** An AnimationPlayer's properties. Each track is [path, times, values]. */
export function animation(values, ...tracks) {
  const keys = tracks.flatMap(([path, times, stops], at) => [
    [`tracks/${at}/type`, path.includes(":") ? '"value"' : '"method"'],
    [`tracks/${at}/path`, `NodePath("${path}")`],
    [`tracks/${at}/keys`, `{\n"times": PackedFloat32Array(${times}),\n"values": [${stops}]\n}`],
  ]);
  const go = sub("Animation", { ...values, ...Object.fromEntries(keys) });
  const library = sub("AnimationLibrary", { _data: holding((text) => `{\n&"go": ${text(go)}\n}`) });
  return { libraries: holding((text) => `{\n"": ${text(library)}\n}`) };
}
