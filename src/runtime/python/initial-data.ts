/**
 * Cancels what a snapshot shares with an interpreter that has not started: the data that the
 * WebAssembly files bring, which need not be downloaded twice. Done again, it brings that back.
 */
export function toggleInitialData(snapshot: Uint8Array, initial: Int32Array): void {
  const memory = new Int32Array(snapshot.buffer, snapshot.byteOffset + headerBytes(snapshot));
  for (let at = 0; at < initial.length; at++) memory[at] = (memory[at] ?? 0) ^ (initial[at] ?? 0);
}

/** Pyodide puts a header before the interpreter's memory. Its second word is its length. */
function headerBytes({ buffer, byteOffset }: Uint8Array): number {
  return new DataView(buffer, byteOffset).getUint32(4, true);
}
