/** The insertion that imports a name: into the package's existing braces, or on a new first line. */
export function addImport(
  code: string,
  specifier: string,
  source: string,
): { from: number; insert: string } {
  const imports = code.matchAll(/^(import\s*\{)(\s*)[^{}]*\}\s*from\s*["']([^"']+)["']/gm);
  const existing = [...imports].find((match) => match[3] === source);
  if (!existing) return { from: 0, insert: `import { ${specifier} } from "${source}";\n` };
  const [, opening = "", gap = ""] = existing;
  return { from: existing.index + opening.length, insert: `${gap}${specifier},` };
}
