import svg2ttf from 'svg2ttf';
import svgpath from 'svgpath';
import * as tokens from '../src/renderer/legion/token-icons.ts';

export const TOKEN_FONT_FILE = 'src/renderer/legion/tokens.ttf';

const GRID = 512;
/** Barlow's line is centred 0.4 em above its baseline, and so is each shape. */
const TOP = Math.round(0.9 * GRID);

/** A font of Legion's tokens, each one em square. The same shapes always give the same bytes. */
export function tokenFont(): Uint8Array {
  const glyphs = Object.values(tokens)
    .toSorted((a, b) => a.letter.charCodeAt(0) - b.letter.charCodeAt(0))
    .map(({ letter, path }) => {
      const upright = svgpath(path).scale(1, -1).translate(0, TOP).toString();
      return `<glyph unicode="${letter}" d="${upright}"/>`;
    });
  const face = `<font-face font-family="Legion Tokens" units-per-em="${GRID}" ascent="${TOP}" descent="${TOP - GRID}"/>`;
  const font = `<font id="LegionTokens" horiz-adv-x="${GRID}">${face}${glyphs.join('')}</font>`;
  return svg2ttf(`<svg xmlns="http://www.w3.org/2000/svg">${font}</svg>`, { ts: 0 }).buffer;
}
