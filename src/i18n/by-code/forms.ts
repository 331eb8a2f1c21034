import { formText } from "../action-forms.ts";
import { byCode } from "./by-code.ts";

export const formTextByCode = byCode(
  formText,
  {
    modes: { json: "Python" },
    needsJson: "Only a dict with the graph's own keys fits the form, so this stays one value.",
    resume: { modes: { json: "Python" }, yes: "Yes (True)", no: "No (False)" },
    fork: {
      removed: (key) => `An update cannot remove ${key}. Give it a value, such as None.`,
      notObject: "The state must be a dict.",
    },
  },
  {
    modes: { json: "Python" },
    needsJson: "表单只能容纳由这张图的字段组成的字典，所以仍作为一个整体编辑。",
    resume: { modes: { json: "Python" }, yes: "是（True）", no: "否（False）" },
    fork: {
      removed: (key) => `更新无法删除 ${key}。请给它一个值，比如 None。`,
      notObject: "状态必须是一个字典。",
    },
  },
);
