export { playGames as default } from './sim-games.ts';
