import { allCards } from '../../../src/games/unlimited/catalogue.ts';
import { drawFace, faceSize } from '../../../src/renderer/unlimited/faces/full-face.ts';

/** Draws the wordiest faces of each shape at full size. Gives each one's smallest type, and the room under its text. */
export function tightestTexts(count: number) {
  const faces = allCards().flatMap((card) => {
    const sideways = card.type === 'leader' || card.type === 'base';
    const front = {
      card,
      deployed: false,
      sideways,
      lines: sideways ? card.lines : [...card.lines, ...card.pilotLines],
    };
    const back = {
      card,
      deployed: true,
      sideways: false,
      lines: [...card.deployedLines, ...card.pilotLines],
    };
    return card.type === 'leader' ? [front, back] : [front];
  });
  const bulk = ({ lines }: (typeof faces)[number]) => lines.join('').length + 25 * lines.length;
  const wordiest = (sideways: boolean) =>
    faces
      .filter((face) => face.sideways === sideways)
      .sort((a, b) => bulk(b) - bulk(a))
      .slice(0, count);
  return [...wordiest(false), ...wordiest(true)].map(({ card, deployed, sideways }) => {
    const pen = document.createElement('canvas').getContext('2d')!;
    const words: { size: number; y: number }[] = [];
    // Rules text alone is set in the body face.
    pen.fillText = (_text, _x, y) => {
      if (!pen.font.includes('Condensed')) words.push({ size: Number(/(\d+)px/.exec(pen.font)![1]), y });
    };
    const width = sideways ? 420 : 300;
    drawFace(pen, { card, deployed, picture: null }, width);
    const floor = faceSize(card, width, deployed).height - (sideways ? 36 : 5);
    return { id: card.id, size: words[0]!.size, room: floor - words.at(-1)!.y };
  });
}
