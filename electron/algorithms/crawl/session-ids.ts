/** What Java, PHP, ASP and ColdFusion servers add to links for a visitor without cookies. */
const SERVER_SESSION_PARAMETER = /^(jsessionid|phpsessid|aspsessionid\w*|cfid|cftoken)=/i;
const SERVER_SESSION_IN_PATH = /;jsessionid=[^/?]*|\/\(S\(\w+\)\)/gi;
const MAY_HOLD_SERVER_SESSION = /sess|cfid|\(S\(/i;

const SUSPECT_NAME = /^[^=]*(sess|sid|token)[^=]*=/i;
const RANDOM_LOOKING = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|[a-z\d]{12,}/gi;

function splitQuery(url: string): [path: string, parameters: string[]] {
  const start = url.indexOf('?');
  return start < 0 ? [url, []] : [url.slice(0, start), url.slice(start + 1).split('&')];
}

function joinQuery(path: string, parameters: string[]): string {
  return parameters.length > 0 ? `${path}?${parameters.join('&')}` : path;
}

/** A URL without the session ids that are known by name. */
export function withoutSessionIds(url: string): string {
  if (!MAY_HOLD_SERVER_SESSION.test(url)) return url;
  const [path, parameters] = splitQuery(url.replace(SERVER_SESSION_IN_PATH, ''));
  return joinQuery(
    path,
    parameters.filter((parameter) => !SERVER_SESSION_PARAMETER.test(parameter)),
  );
}

function maskTokens(text: string): string {
  return text.replace(RANDOM_LOOKING, (token) => (/\d/.test(token) ? '*' : token));
}

export interface Suspicion {
  /** The URL without what may be a session id. */
  bare: string;
  /** Names the host and where in the URL that was, or is empty if there is nothing of the kind. */
  slot: string;
}

/** Anything long and random may be a session id, or the name of an article. Only the pages can tell. */
export function suspectSessionIds(url: string): Suspicion {
  const [address, parameters] = splitQuery(url);
  const pathStart = address.indexOf('/', 'https://'.length);
  const origin = address.slice(0, pathStart);
  const path = maskTokens(address.slice(pathStart));
  const places = path.length === address.length - pathStart ? [] : [path.slice(0, path.lastIndexOf('*') + 1)];
  const kept = parameters.filter((parameter) => {
    const [name] = parameter.split('=', 1);
    const isSuspect = SUSPECT_NAME.test(parameter) || maskTokens(parameter) === `${name}=*`;
    if (isSuspect) places.push(name);
    return !isSuspect;
  });
  if (places.length === 0) return { bare: url, slot: '' };
  return { bare: joinQuery(origin + path, kept), slot: `${origin} ${places.join(' ')}` };
}
