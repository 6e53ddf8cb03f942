import { useEffect, useState, type ComponentProps, type ReactNode } from 'react';
import { loadBlob } from '../../shared/api/notebook.ts';
import { call } from '../shell/api.ts';

/** A PNG from the notebook. */
export function StoredImage({ hash, alt, ...image }: ComponentProps<'img'> & { hash: string }): ReactNode {
  const [url, setUrl] = useState<string>();
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const made = call(loadBlob, hash).then((png) =>
      URL.createObjectURL(new Blob([png as BlobPart], { type: 'image/png' })),
    );
    made.then(setUrl, () => setSettled(true));
    return () => void made.then(URL.revokeObjectURL, () => undefined);
  }, [hash]);
  const settle = (): void => setSettled(true);
  return <img {...image} alt={alt} src={url} aria-busy={!settled} onLoad={settle} onError={settle} draggable={false} />;
}
