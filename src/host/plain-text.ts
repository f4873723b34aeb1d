/** Takes out line breaks, other control characters, and those that turn the text around them backwards. */
export function plainText(text: string): string {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]+/gu, ' ').trim();
}
