import type { ReactElement } from 'react';
import emblem from '../../emblem.svg';
import './wordmark.css';

export function Wordmark(): ReactElement {
  return (
    <header className="ui-wordmark">
      <img src={emblem} alt="" />
      <div>
        <h1>Holotable</h1>
        <p>Star Wars: Unlimited and Legion</p>
      </div>
    </header>
  );
}
