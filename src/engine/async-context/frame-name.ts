/** The global through which transformed code makes its `AsyncFrame`s. */
export const FRAME_CLASS = "$AsyncFrame";
