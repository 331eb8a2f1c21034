import type { Language } from "../language.ts";

type Catalogue<Messages> = Record<Language, Messages>;

type Differences<Messages> = Messages extends string | ((...given: never[]) => unknown)
  ? Messages
  : { readonly [Key in keyof Messages]?: Differences<Messages[Key]> };

function merged(messages: unknown, differences: unknown): unknown {
  if (typeof differences !== "object" || differences === null) return differences ?? messages;
  const own = new Map(Object.entries(differences));
  return Object.fromEntries(
    Object.entries(messages as object).map(([key, part]) => [key, merged(part, own.get(key))]),
  );
}

/** A catalogue for each code language, from TypeScript's and the sentences that differ in Python. */
export function byCode<Messages>(
  typescript: Catalogue<Messages>,
  en: NoInfer<Differences<Messages>>,
  zh: NoInfer<Differences<Messages>>,
): Record<"typescript" | "python", Catalogue<Messages>> {
  const python = { en: merged(typescript.en, en), zh: merged(typescript.zh, zh) };
  return { typescript, python: python as Catalogue<Messages> };
}
