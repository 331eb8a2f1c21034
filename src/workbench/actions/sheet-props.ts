import type { Language } from "../../i18n/language.ts";
import type { Desk } from "../stores/desk.ts";
import type { Sheet } from "../stores/sheets.ts";
import type { Action } from "./action.ts";

export interface SheetProps {
  readonly sheet: Sheet;
  readonly desk: Desk;
  readonly lang: Language;
  /** Closes the sheet and carries out the action. */
  readonly act: (action: Action) => void;
}
