import { useEffect, useState } from 'react';

const DOUBLE_CLICK_MS = 500;

/** False for a moment after something appears unasked, so that a click meant for the table cannot answer it. */
export function useArmed(): boolean {
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), DOUBLE_CLICK_MS);
    return () => clearTimeout(timer);
  }, []);
  return armed;
}
