/** Each is bundled with all that it imports. */
export const GROUPS = {
  preact: ["node_modules/preact/", "node_modules/@preact/signals"],
  basics: [
    "preload-helper",
    "src/course/offline/service-workers.ts",
    "src/course/progress/show-progress.ts",
    "src/layouts/preferences.ts",
    "src/learner/code-choice.ts",
    "src/learner/drafts.ts",
    "src/learner/unsaved.ts",
    "src/workbench/commands.ts",
    "src/workbench/start-engine-early.ts",
  ],
  "workbench-basics": [
    "src/engine/compile/paste/slips.ts",
    "src/i18n/lesson-link.ts",
    "src/i18n/python.ts",
    "src/runtime/python/asset-urls.ts",
    "src/runtime/python/paste/tidy.ts",
    "src/runtime/settings.ts",
    "src/trace/alike.ts",
    "src/trace/fold.ts",
    "src/trace/format-value.ts",
    "src/trace/python.ts",
    "src/trace/recording.ts",
    "src/workbench/controls/Icon.tsx",
    "src/workbench/controls/Sentence.tsx",
    "src/workbench/download.ts",
    "src/workbench/editor/file-names.ts",
    "src/workbench/example.ts",
    "src/workbench/stores/runtime-loaders.ts",
  ],
  supervision: [
    "src/runtime/builtin/execute.ts",
    "src/runtime/program-limits.ts",
    "src/runtime/supervisor.ts",
  ],
  "workbench-parts": [
    "src/i18n/checking.ts",
    "src/i18n/workbench.ts",
    "src/runtime/grade.ts",
    "src/workbench/stores/failure.ts",
    "src/workbench/stores/lazy-runtime.ts",
    "src/workbench/stores/python.ts",
  ],
};

/** Small modules that most pages need travel together: a request costs more than their bytes. */
export const codeSplitting = {
  groups: Object.entries(GROUPS).map(([name, paths]) => ({
    name,
    test: (id: string): boolean => paths.some((path) => id.replaceAll("\\", "/").includes(path)),
  })),
};
