import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { InputError } from "../../../sim/common/input-error.ts";

const layerTypes: Readonly<Record<string, string>> = { layer: "tilelayer", objectgroup: "objectgroup", group: "group" };

/** A .tmx map, a .tsx tileset or a .tx template, in the shape that Tiled gives the same thing in JSON. */
export function fromXml(text: string, expected: "map" | "tileset" | "template"): unknown {
  const root = rootOf(text);
  if (root.name !== expected) throw new InputError(`this is not a Tiled ${expected}: its XML is a <${root.name}>`);
  if (expected === "tileset") return tileset(root);
  if (expected === "template")
    return { object: all(root, "object").map(object)[0], tileset: all(root, "tileset")[0]?.attributes };
  return { ...root.attributes, tilesets: all(root, "tileset").map(tileset), layers: layers(root) };
}

function rootOf(text: string): XmlElement {
  try {
    return parseXml(text.trimStart()).root!;
  } catch (error) {
    if (error instanceof RangeError) throw new InputError("the XML is nested too deeply");
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.replace(/ \(line \d+.*/s, "");
    throw new InputError(`the XML is cut short or damaged (${cause})`, { line: error.line, column: error.column });
  }
}

function tileset(element: XmlElement): object {
  const tiles = all(element, "tile").map((tile) => ({
    ...described(tile),
    ...image(tile),
    objectgroup: all(tile, "objectgroup").map((group) => ({ objects: all(group, "object").map(object) }))[0],
  }));
  return { ...element.attributes, ...image(element), tileoffset: all(element, "tileoffset")[0]?.attributes, tiles };
}

function image(parent: XmlElement): object {
  const { source, width, height } = all(parent, "image")[0]?.attributes ?? {};
  return { image: source, imagewidth: width, imageheight: height };
}

function layers(parent: XmlElement): object[] {
  return all(parent, ...Object.keys(layerTypes)).map((element) => ({
    ...described(element),
    ...all(element, "data").map(data)[0],
    type: layerTypes[element.name],
    objects: all(element, "object").map(object),
    layers: layers(element),
  }));
}

function data(element: XmlElement): object {
  const contents = (holder: XmlElement): string =>
    element.attributes.encoding
      ? holder.text
      : all(holder, "tile")
          .map(({ attributes }) => attributes.gid ?? 0)
          .join();
  const chunks = all(element, "chunk").map((chunk) => ({ ...chunk.attributes, data: contents(chunk) }));
  return { ...element.attributes, ...(chunks.length > 0 ? { chunks } : { data: contents(element) }) };
}

function object(element: XmlElement): object {
  const points = (name: string): object[] | undefined =>
    all(element, name)[0]
      ?.attributes.points?.trim()
      .split(/\s+/)
      .map((pair) => ({ x: pair.split(",")[0], y: pair.split(",")[1] }));
  return {
    ...described(element),
    polygon: points("polygon"),
    polyline: points("polyline"),
    ellipse: all(element, "ellipse").length > 0 || undefined,
  };
}

function described(element: XmlElement): object {
  const properties = all(element, "properties").flatMap((list) => all(list, "property"));
  return { ...element.attributes, properties: properties.map(({ attributes }) => ({ value: "", ...attributes })) };
}

function all(parent: XmlElement, ...names: readonly string[]): XmlElement[] {
  return parent.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && names.includes(child.name),
  );
}
