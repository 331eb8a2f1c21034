/** Walks a parsed file, in either code language. */
import type { Language } from "@codemirror/language";

export type SyntaxNode = ReturnType<Language["parser"]["parse"]>["topNode"];

/** A piece of one of a program's files. */
export interface Syntax {
  readonly file: string;
  readonly source: string;
  readonly node: SyntaxNode;
}

/** Whole lines of a file, counted from 1. */
export interface Lines {
  readonly file: string;
  readonly first: number;
  readonly last: number;
}

const PUNCTUATION = /^(\W+|LineComment|BlockComment)$/;

export function textOf({ source, node }: Syntax): string {
  return source.slice(node.from, node.to);
}

/** A name, or a string less its quotes. */
export function wordOf(syntax: Syntax | undefined): string | undefined {
  return syntax && textOf(syntax).replace(/^(["'`])(.*)\1$/s, "$2");
}

export function partsOf(syntax: Syntax | undefined): Syntax[] {
  const parts: Syntax[] = [];
  for (let node = syntax?.node.firstChild; syntax && node; node = node.nextSibling) {
    if (!PUNCTUATION.test(node.name)) parts.push({ ...syntax, node });
  }
  return parts;
}

export function findAll(syntax: Syntax, type: string): Syntax[] {
  const found: Syntax[] = [];
  syntax.node.cursor().iterate(({ name, node }) => {
    if (name === type) found.push({ ...syntax, node });
  });
  return found;
}

export function linesOf({ file, source, node }: Syntax): Lines {
  const lineAt = (offset: number): number => source.slice(0, offset).split("\n").length;
  return { file, first: lineAt(node.from), last: lineAt(node.to) };
}
