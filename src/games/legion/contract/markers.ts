import { ASSET_RADIUS, POI } from '../geometry/sizes.ts';
import type { Marker, MarkerKind } from './table.ts';

const POIS: readonly MarkerKind[] = ['objective', 'base', 'exchange'];

export const isPoi = ({ kind }: Pick<Marker, 'kind'>): boolean => POIS.includes(kind);

export const radiusOf = (marker: Pick<Marker, 'kind'>): number => (isPoi(marker) ? POI.radius : ASSET_RADIUS);
