import ts from "typescript";
import type { Description, Question } from "../protocol.ts";
import { pathOf, type Project } from "./project.ts";

function tagText({ name, text = [] }: ts.JSDocTagInfo): string {
  return `@${name} ${ts.displayPartsToString(text)}`.trim();
}

export function describe(project: Project, question: Question): Description | undefined {
  const source = project.open(question.program).getSourceFile(pathOf(question.file));
  const info = source && project.service.getQuickInfoAtPosition(source.fileName, question.position);
  if (!info) return undefined;
  const { textSpan, displayParts, documentation, tags = [] } = info;
  const docs = [ts.displayPartsToString(documentation), ...tags.map(tagText)].join("\n\n");
  return {
    from: textSpan.start,
    to: textSpan.start + textSpan.length,
    signature: ts.displayPartsToString(displayParts),
    docs: docs.replaceAll(/\{@link\s+([^}]*?)\s*\}/g, "$1").trim(),
  };
}
