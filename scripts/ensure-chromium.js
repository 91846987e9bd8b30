// Installs a browser for the tests, unless the machine has one.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findChromium } from "./chromium.js";

if (!findChromium()) {
  const canUseApt = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  const install = canUseApt
    ? "apt-get update -qq && apt-get install -y -qq chromium-headless-shell"
    : "npx playwright install --only-shell chromium";
  execSync(install, { stdio: "inherit" });
}
