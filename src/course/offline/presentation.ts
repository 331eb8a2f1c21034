export function isPresentation(pathname: string, root: string): boolean {
  return pathname.startsWith(root) && pathname.slice(root.length).split("/")[1] === "present";
}
