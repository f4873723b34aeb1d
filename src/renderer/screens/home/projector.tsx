import type { ReactElement } from 'react';

const SPOKES = Array.from({ length: 24 }, (_, index) => index * 15);

/** The table of the title: a lit disc and its cone of light. */
export function Projector(): ReactElement {
  return (
    <svg className="ui-projector" viewBox="-400 -560 800 720" fill="none" stroke="#5fd4ff">
      <defs>
        <linearGradient id="beam" x1="0" y1="1" x2="0" y2="0">
          <stop offset="0" stopColor="#5fd4ff" stopOpacity="0.4" />
          <stop offset="0.55" stopColor="#5fd4ff" stopOpacity="0.07" />
          <stop offset="1" stopColor="#5fd4ff" stopOpacity="0" />
        </linearGradient>
        <radialGradient id="disc">
          <stop offset="0" stopColor="#c9f2ff" stopOpacity="0.9" />
          <stop offset="0.2" stopColor="#5fd4ff" stopOpacity="0.45" />
          <stop offset="0.6" stopColor="#1b6fa8" stopOpacity="0.2" />
          <stop offset="1" stopColor="#1b6fa8" stopOpacity="0.1" />
        </radialGradient>
      </defs>
      <path d="M-370 0v34a370 92.5 0 0 0 740 0V0" fill="#060d18" strokeOpacity="0.3" />
      <path d="M-370 17a370 92.5 0 0 0 740 0" strokeWidth="5" strokeDasharray="34 22" strokeOpacity="0.3" />
      <g transform="scale(1 0.25)">
        <circle r="370" fill="#07111f" stroke="none" />
        <circle r="370" fill="url(#disc)" strokeWidth="5" />
        <circle r="340" strokeWidth="14" strokeDasharray="2 12.835" strokeOpacity="0.6" />
        <circle r="300" strokeWidth="2" strokeOpacity="0.45" />
        <circle r="270" strokeWidth="9" strokeDasharray="210 72.7" strokeOpacity="0.5" />
        <circle r="200" strokeWidth="2" strokeOpacity="0.4" />
        <circle r="170" stroke="#ffc24b" strokeWidth="7" strokeDasharray="70 286" strokeDashoffset="-120" />
        <circle r="110" strokeWidth="5" strokeOpacity="0.9" />
        {SPOKES.map((angle) => (
          <path
            key={angle}
            d="M110 0H300"
            transform={`rotate(${angle})`}
            strokeOpacity="0.2"
            strokeWidth="2"
          />
        ))}
      </g>
      <path d="M-110 0a110 27.5 0 0 0 220 0L400-520H-400z" fill="url(#beam)" stroke="none" />
      <path d="M-50 0a50 12.5 0 0 0 100 0L170-520H-170z" fill="url(#beam)" stroke="none" opacity="0.6" />
    </svg>
  );
}
