/**
 * With `font-display: optional` or `fallback`, a font that comes late is never used, so the page's look would depend on
 * its server's speed.
 */
export function useLateFonts(): void {
  for (const sheet of [...document.styleSheets, ...document.adoptedStyleSheets]) visit(sheet);
}

function visit(holder: CSSStyleSheet | CSSGroupingRule): void {
  for (const rule of rulesOf(holder)) {
    if (rule instanceof CSSImportRule && rule.styleSheet) visit(rule.styleSheet);
    else if (rule instanceof CSSConditionRule || rule instanceof CSSLayerBlockRule) visit(rule);
    else if (rule instanceof CSSFontFaceRule && /optional|fallback/.test(rule.style.getPropertyValue('font-display')))
      rule.style.setProperty('font-display', 'swap');
  }
}

function rulesOf(holder: CSSStyleSheet | CSSGroupingRule): CSSRule[] {
  try {
    return [...holder.cssRules];
  } catch {
    // Another origin's sheet cannot be read.
    return [];
  }
}
