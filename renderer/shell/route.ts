import { useSyncExternalStore } from 'react';
import { PAGE_NAMES, routeOf, type PageId } from '../../shared/routes.ts';

function currentPage(): PageId {
  const name = location.hash.slice('#/'.length);
  return Object.hasOwn(PAGE_NAMES, name) ? (name as PageId) : 'home';
}

function subscribe(onChange: () => void): () => void {
  window.addEventListener('hashchange', onChange);
  return () => window.removeEventListener('hashchange', onChange);
}

export function usePage(): PageId {
  return useSyncExternalStore(subscribe, currentPage);
}

export function navigate(page: PageId): void {
  location.hash = routeOf(page);
}
