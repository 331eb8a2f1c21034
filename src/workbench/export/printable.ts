const CONTROL_PICTURES = 0x2400;

/**
 * Text on one line that XML and UTF-8 can hold. Each character that cannot be shown gives way to one
 * that can: its Unicode picture, such as ␊, or else U+FFFD.
 */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\u2028\u2029\ufffe\uffff]/gu, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(CONTROL_PICTURES + code) : "\ufffd";
  });
}
