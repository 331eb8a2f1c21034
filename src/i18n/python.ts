import { catalogue } from "./catalogue.ts";

/** Python in the playground. Backticks mark code. */
export const pythonText = catalogue(
  {
    codeLanguage: "Code language",
    names: { typescript: "TypeScript", python: "Python" },
    notRun: "Not run yet",
    pressRun: "Press Run. The first time, that downloads Python and LangGraph: about 24 MB.",
    loading: "Loading Python",
    downloading: "Downloading Python and LangGraph",
    starting: "Starting the interpreter",
    missing:
      "This site was built without Python, so this code can be edited but not run. To enable it, install Python 3.11 or later with pip, and run `npm start` again while online.",
    notLoaded:
      "Python did not load: it needs a connection, unless it has been stored. Connect and press Run again; your code is kept. To run Python offline, store the course from the Learn page, then press “Add Python”.",
    pasted: "Python runs here too, in a program of its own.",
    openAsPython: "Open as Python",
    pastedName: "Pasted Python",
    missingImport:
      "Python here cannot install packages, and has no network. It has `langgraph`, `langchain_core`, `pydantic` and most of the standard library.",
    exit: "The program itself asked to fail. Look for `sys.exit`.",
    fileExample: "tools.py, or nodes/search.py",
    fileEmpty: "Type a name, such as tools.py.",
    fileExtension: "End the name with .py, .json, .md, .txt, .csv or .yaml.",
  },
  {
    codeLanguage: "代码语言",
    names: { typescript: "TypeScript", python: "Python" },
    notRun: "尚未运行",
    pressRun: "点击“运行”。第一次运行需要下载 Python 和 LangGraph，约 24 MB。",
    loading: "正在加载 Python",
    downloading: "下载 Python 和 LangGraph",
    starting: "启动解释器",
    missing:
      "本站构建时没有包含 Python，这段代码可以编辑，但不能运行。要启用它，请安装带 pip 的 Python 3.11 或更高版本，再联网执行一次 `npm start`。",
    notLoaded:
      "Python 加载失败：没有离线保存过，就需要联网。请联网后重新运行，代码不会丢失。想在断网时使用，请到“课程”页保存整套课程，再点“添加 Python”。",
    pasted: "这里也能运行 Python，另开一个程序即可。",
    openAsPython: "作为 Python 打开",
    pastedName: "粘贴的 Python",
    missingImport:
      "这里的 Python 不能安装包，也不能联网。可用的有 `langgraph`、`langchain_core`、`pydantic` 和大部分标准库。",
    exit: "程序主动以失败状态退出。请查找 `sys.exit`。",
    fileExample: "tools.py 或 nodes/search.py",
    fileEmpty: "请输入文件名，例如 tools.py。",
    fileExtension: "扩展名须为 .py、.json、.md、.txt、.csv 或 .yaml。",
  },
);
