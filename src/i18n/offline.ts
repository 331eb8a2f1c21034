import { catalogue } from "./catalogue.ts";

/** Storing the course, and the notice that offers a reload. Sizes are in megabytes. */
export const offlineText = catalogue(
  {
    title: "Learn with no network",
    about:
      "Store the whole course in this browser, in both languages. Lessons, search, running code, exercises and presenting then work with no connection. Running Python is an extra that you can add afterwards. Only WebContainer still needs a network.",
    store: (size?: number) => (size ? `Store the course (${size} MB)` : "Store the course"),
    retry: "Try again",
    remove: "Remove the stored copy",
    storing: "Storing the course. You can go on to other pages meanwhile.",
    progressLabel: "Stored so far",
    progress: (done: number, size: number) => `${done} of ${size} MB`,
    stored: (size?: number) =>
      `The course is stored${size ? ` (${size} MB)` : ""}. This address now opens with no network.`,
    removing: "Removing the stored copy.",
    removed: "The stored copy is removed. Your progress and code are kept.",
    failed: {
      connection:
        "The download broke off. Check your connection and try again; it goes on from where it stopped.",
      server:
        "The server did not hand over one of the files. The site may be in the middle of an update, so try again in a minute.",
      full: "There is not enough room on this device. Free some space, or leave private browsing, and try again.",
      incomplete:
        "The stored copy is not complete, so do not count on it offline. Try again to fetch what is missing.",
    },
    updateFailed: (why: string) =>
      `A new release could not be stored. The copy you have still works. ${why}`,
    python: {
      add: (size: number) => `Add Python (${size} MB)`,
      remove: "Remove Python",
      storing: "Storing Python. You can go on to other pages meanwhile.",
      stored: (size: number) => ` Python is stored too (${size} MB).`,
      absent: " Python code can be read, but running it needs a connection until you add Python.",
      failed: (why: string) => `Python is not stored, though the rest of the course is. ${why}`,
    },
    unavailable: {
      insecure:
        "This page came over plain HTTP, where browsers allow no service worker, and storing needs one. Open the site over HTTPS, or on localhost.",
      browser:
        "This browser allows no service worker here, and storing needs one. Leave private browsing, or let this site keep data.",
      unbuilt: "The development server has nothing to store. Build the site with npm start.",
    },
    notice: {
      label: "Site update",
      release:
        "A new release of the course is ready. Your progress and saved code stay as they are.",
      missing:
        "The site has been updated, and this page can no longer load all its parts. Reload to go on; your progress and saved code are kept.",
      unsaved:
        "This page holds work that is not saved in the browser. Copy it somewhere first, as reloading discards it.",
      reload: "Reload",
      reloadAnyway: "Reload anyway",
      later: "Later",
    },
  },
  {
    title: "离线学习",
    about:
      "把中英文的整套课程存进这个浏览器，之后没有网络也能看课、搜索、运行代码、做练习和演示。要离线运行 Python，可以在保存后另行添加。只有 WebContainer 仍需联网。",
    store: (size) => (size ? `保存整套课程（${size} MB）` : "保存整套课程"),
    retry: "重试",
    remove: "删除离线副本",
    storing: "正在保存课程，这期间可以照常浏览其他页面。",
    progressLabel: "保存进度",
    progress: (done, size) => `${done} / ${size} MB`,
    stored: (size) => `课程已保存${size ? `（${size} MB）` : ""}，断网时也能打开这个网址。`,
    removing: "正在删除离线副本。",
    removed: "离线副本已删除，学习进度和代码都还在。",
    failed: {
      connection: "下载中断了。请检查网络后重试，已下载的部分不会重复下载。",
      server: "有文件没能从服务器取到。网站可能正在更新，请过一分钟再试。",
      full: "这台设备的空间不够。请腾出一些空间，或退出无痕模式，然后重试。",
      incomplete: "离线副本不完整，断网后可能无法使用。重试即可补齐缺少的部分。",
    },
    updateFailed: (why) => `新版本没能保存，现有的副本仍然可用。${why}`,
    python: {
      add: (size) => `添加 Python（${size} MB）`,
      remove: "删除 Python",
      storing: "正在保存 Python，这期间可以照常浏览其他页面。",
      stored: (size) => `Python 也已保存（${size} MB）。`,
      absent: "Python 代码可以阅读；要在断网时运行，还需添加 Python。",
      failed: (why) => `课程的其余部分都在，但 Python 还没存好。${why}`,
    },
    unavailable: {
      insecure:
        "离线保存要用到 Service Worker，而浏览器不允许普通 HTTP 页面使用它。请改用 HTTPS 或 localhost 访问。",
      browser:
        "离线保存要用到 Service Worker，而这个浏览器目前不允许使用它。请退出无痕模式，或允许本站保存数据。",
      unbuilt: "开发服务器上没有可以保存的内容，请用 npm start 构建网站。",
    },
    notice: {
      label: "网站更新",
      release: "课程有新版本了。刷新即可使用，学习进度和已保存的代码不受影响。",
      missing:
        "网站已经更新，当前页面有些部分无法再加载。刷新后即可继续，学习进度和已保存的代码都会保留。",
      unsaved: "这个页面上还有没存进浏览器的内容，刷新后会丢失，请先复制到别处。",
      reload: "刷新",
      reloadAnyway: "仍然刷新",
      later: "稍后再说",
    },
  },
);
