// Astro's command with telemetry off. Its own switch would edit the user's global settings, and
// `VAR=value command` does not work on Windows.
process.env.ASTRO_TELEMETRY_DISABLED = "1";
await import("../node_modules/astro/bin/astro.mjs");
