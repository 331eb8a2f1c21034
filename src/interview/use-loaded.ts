import { useEffect, useState } from "preact/hooks";

/** What `load` gives, or undefined until then. It is called once, when the component mounts. */
export function useLoaded<Loaded extends object>(
  load: () => Promise<Loaded>,
): Loaded | "failed" | undefined {
  const [loaded, setLoaded] = useState<Loaded | "failed">();
  useEffect(() => void load().then(setLoaded, () => setLoaded("failed")), []);
  return loaded;
}
