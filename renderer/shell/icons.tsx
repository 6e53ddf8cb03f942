import {
  Boxes,
  Copy,
  Crosshair,
  FileText,
  GraduationCap,
  LayoutDashboard,
  NotebookPen,
  Scissors,
  Search,
  Share2,
  TrendingUp,
  Waypoints,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { PageId } from '../../shared/routes.ts';

export const PAGE_ICONS: Record<PageId, LucideIcon> = {
  home: LayoutDashboard,
  crawl: Waypoints,
  focus: Crosshair,
  segment: Scissors,
  extract: FileText,
  dedup: Copy,
  rank: Share2,
  mapreduce: Boxes,
  search: Search,
  seo: TrendingUp,
  report: NotebookPen,
  teacher: GraduationCap,
};

export function Logo(): ReactNode {
  return <img src={new URL('./logo.svg', import.meta.url).href} width={30} height={30} alt="" />;
}
