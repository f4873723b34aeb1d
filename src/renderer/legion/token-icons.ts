import type { Icon } from '../table/paint.ts';

// The common tokens are shown a dozen pixels wide, where only a plain shape can be told from another.

export interface Token extends Icon {
  /** Stands for it in `tokens.ttf`, which `npm run icons` makes. A table has scores of tokens, and text is quicker than SVG. */
  readonly letter: string;
  readonly path: string;
}

const shape = (letter: string, path: string): Token => ({ letter, path, body: `<path d="${path}"/>` });

export const aim = shape(
  '\ue000',
  'M256 66a190 190 0 1 1 0 380 190 190 0 0 1 0-380zm0 62a128 128 0 1 0 0 256 128 128 0 0 0 0-256zM226 8h60v190h-60zM226 314h60v190h-60zM8 226h190v60H8zM314 226h190v60H314z',
);
export const dodge = shape(
  '\ue001',
  'M40 70h110l130 186-130 186H40l130-186zM240 70h110l130 186-130 186H240l130-186z',
);
export const surge = shape('\ue002', 'M330 10L80 300h140l-40 202 252-300H290z');
export const standby = shape('\ue003', 'M90 30h332v70L296 256l126 156v70H90v-70l126-156L90 100z');
export const suppression = shape('\ue004', 'M40 40h432L256 270zM40 250h432L256 490z');
export const wound = shape(
  '\ue005',
  'M256 14C200 130 100 230 100 336a156 156 0 0 0 312 0C412 230 312 130 256 14z',
);
export const observation = shape(
  '\ue006',
  'M0 256Q256-40 512 256 256 552 0 256zM256 160a96 96 0 1 0 0 192 96 96 0 0 0 0-192z',
);
export const shield = shape('\ue007', 'M256 20l200 66v160c0 120-94 204-200 246C150 450 56 366 56 246V86z');
export const intel = shape(
  '\ue008',
  'M256 20a62 62 0 1 1 0 124 62 62 0 0 1 0-124zM160 190h148v230h50v66H154v-66h50V256h-44z',
);
export const done = shape('\ue009', 'M40 290l60-60 100 100L412 70l64 56-272 330z');

// The ranks.
export const commander = shape(
  '\ue00a',
  'M256 43L318 183 469 198 354 301 388 450 256 371 124 450 158 301 43 198 194 183z',
);
export const operative = shape('\ue00b', 'M256 43L427 256 256 469 85 256z');
export const corps = shape('\ue00c', 'M64 299L256 128 448 299V405L256 235 64 405z');
export const specialForces = shape(
  '\ue00d',
  'M85 192L256 43 427 192V288L256 139 85 288zM85 373L256 224 427 373V469L256 320 85 469z',
);
export const support = shape('\ue00e', 'M192 64H320V192H448V320H320V448H192V320H64V192H192z');
export const heavy = shape('\ue00f', 'M85 85H427V235H85zM85 277H427V427H85z');
