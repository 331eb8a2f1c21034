import { catalogue } from "./catalogue.ts";

/** Downloading a program as a project. */
export const projectText = catalogue(
  {
    label: "A project to keep",
    holds: (tab: string, needs: string) =>
      `The zip holds your own code from the ${tab} tab or, if you have not changed that, the finished example. It needs ${needs} or later. Unzip it, and run this in its folder:`,
    download: "Download the project",
    working: "Packing…",
    saved: {
      draft: (file: string, tab: string) => `${file} holds your own code from ${tab}.`,
      example: (file: string, tab: string) =>
        `${file} holds the finished example, as you have no changes in ${tab}.`,
      unreadable: (file: string, tab: string) =>
        `${file} holds the finished example, as your saved code for ${tab} could not be read.`,
    },
    unlisted: (names: string) => ` It also needs: npm install ${names}`,
    unsafeName: (path: string) =>
      `Nothing was downloaded: the file name “${path}” is not safe to unzip on every system. Rename that file and try again.`,
    tooLarge: (kilobytes: number, files: number) =>
      `Nothing was downloaded: a program may have at most ${kilobytes} kB in ${files} files.`,
    notLoaded: "The download could not be prepared. Check your connection and reload the page.",
  },
  {
    label: "可以带走的项目",
    holds: (tab, needs) =>
      `压缩包里是你在“${tab}”标签页写的代码；如果还没改过，就是完整的示例。解压后进入文件夹，用 ${needs} 或更高版本执行：`,
    download: "下载项目",
    working: "正在打包…",
    saved: {
      draft: (file, tab) => `${file} 里是你在“${tab}”中写的代码。`,
      example: (file, tab) => `你还没改过“${tab}”，所以 ${file} 里是完整的示例。`,
      unreadable: (file, tab) => `“${tab}”保存的代码读不出来，所以 ${file} 里是完整的示例。`,
    },
    unlisted: (names) => `还需要执行：npm install ${names}`,
    unsafeName: (path) => `没有下载：文件名“${path}”在有些系统上不能安全解压。请改名后再试。`,
    tooLarge: (kilobytes, files) => `没有下载：一个程序最多 ${files} 个文件，共 ${kilobytes} kB。`,
    notLoaded: "打包没能完成。请检查网络，然后刷新页面。",
  },
);
