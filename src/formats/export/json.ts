import { BLANK_CHECKSUM } from "./checksum.ts";
import { type Contents, EXPORT_VERSION, INTEGRATION_ORDER, type Target } from "./contents.ts";

export const jsonTarget: Target = { title: "JSON", fileName: "tuning.json", isDataOnly: true, write: toJson };

function toJson({ tuning, derived, pixels, options }: Contents): string {
  const header = {
    apexbook: EXPORT_VERSION,
    checksum: BLANK_CHECKSUM,
    tuning_name: options.name,
    integration: INTEGRATION_ORDER,
  };
  return `${JSON.stringify({ ...header, tuning, derived, pixels }, null, 2)}\n`;
}
