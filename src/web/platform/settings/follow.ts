import { reducedMotion, store, systemReducesMotion } from './settings';
import './motion.css';

/** Keeps the page in step with other tabs, and with the system's reduced-motion setting. Call it once. */
export function followSettings(): void {
  addEventListener('storage', () => store.refresh());
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  systemReducesMotion.value = query.matches;
  query.addEventListener('change', () => (systemReducesMotion.value = query.matches));
  reducedMotion.subscribe((isReduced) => {
    document.documentElement.classList.toggle('reduced-motion', isReduced);
  });
}
