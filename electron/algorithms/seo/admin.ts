import { decodePath } from './addresses.ts';
import { isPage, type Site } from './site.ts';

const ADMIN_NAME = /^(admin|administrator|wp-admin|manage|manager|houtai|后台|后台管理|管理|管理后台)(\/|\.html?$)/i;

function guessAdminPaths(site: Site): string[] {
  const paths = [...site.files.keys()].filter((path) => path !== site.home);
  return [...new Set(paths.flatMap((path) => ADMIN_NAME.exec(path)?.[0] ?? []))];
}

/** Spells a path as the site does, with `/` after a folder, since a rule that differs in case covers nothing. */
function asInSite(typed: string, site: Site): string {
  const wanted = typed.toLowerCase().replace(/\/$/, '');
  for (const path of site.files.keys()) {
    const lower = path.toLowerCase();
    if (lower.startsWith(`${wanted}/`)) return path.slice(0, wanted.length + 1);
    if (lower === wanted || (isPage(path) && lower.replace(/\.\w+$/, '') === wanted)) return path;
  }
  return typed;
}

/** Reads `admin`, `/Admin/`, `admin\`, `admin/*` or a whole URL. With none typed, the usual names are looked for. */
export function adminPaths(typed: string, site: Site, root: URL): string[] {
  const paths = typed.split(/[,，、;；\n]|\s+(?=[/／])/).flatMap((part) => {
    const text = part
      .replace(/[／＼\\]/g, '/')
      .trim()
      .replace(/^["“']|["”']$/g, '');
    const path = /^https?:\/\//i.test(text) ? (URL.parse(text)?.pathname.replace(root.pathname, '') ?? '') : text;
    const relative = decodePath(path).replace(/^\.?\/+|\*+$/g, '');
    return relative === '' ? [] : asInSite(relative, site);
  });
  return paths.length > 0 ? [...new Set(paths)] : guessAdminPaths(site);
}
