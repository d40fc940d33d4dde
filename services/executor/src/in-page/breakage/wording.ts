const LONGEST_QUOTE = 60;

/** The redactor knows a secret that is cut short by the ellipsis after it. */
export function quote(text: string, longest = LONGEST_QUOTE): string {
  const letters = [
    ...text
      .replace(/\s+/g, ' ')
      .trim()
      .slice(0, 4 * longest),
  ];
  return `"${letters.slice(0, longest).join('')}${letters.length > longest ? '…' : ''}"`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
