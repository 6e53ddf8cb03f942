const ARRAY_TYPES = { Int8Array, Uint16Array, Int32Array, Float32Array };
type ArrayName = keyof typeof ARRAY_TYPES;

const ALIGNMENT = 4;

interface Header {
  values: Record<string, unknown>;
  arrays: [field: string, type: ArrayName, length: number][];
}

function aligned(offset: number): number {
  return Math.ceil(offset / ALIGNMENT) * ALIGNMENT;
}

/** Lays out a record of JSON values and typed arrays so that `unpack` copies and parses none of the arrays. */
export function pack(record: object): Uint8Array {
  const header: Header = { values: {}, arrays: [] };
  const parts: Uint8Array[] = [];
  for (const [field, value] of Object.entries(record)) {
    if (ArrayBuffer.isView(value)) {
      header.arrays.push([field, value.constructor.name as ArrayName, (value as Int8Array).length]);
      parts.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    } else {
      header.values[field] = value;
    }
  }
  const json = new TextEncoder().encode(JSON.stringify(header));
  parts.unshift(new Uint8Array(Uint32Array.of(json.length).buffer), json);
  const bytes = new Uint8Array(parts.reduce((size, part) => size + aligned(part.length), 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += aligned(part.length);
  }
  return bytes;
}

export function unpack<Packed>(given: Uint8Array): Packed {
  const { buffer, byteOffset } = given.byteOffset % ALIGNMENT === 0 ? given : new Uint8Array(given);
  const [jsonLength] = new Uint32Array(buffer, byteOffset, 1);
  const json = new Uint8Array(buffer, byteOffset + ALIGNMENT, jsonLength);
  const { values, arrays } = JSON.parse(new TextDecoder().decode(json)) as Header;
  let offset = json.byteOffset + aligned(jsonLength);
  for (const [field, type, length] of arrays) {
    const array = new ARRAY_TYPES[type](buffer as ArrayBuffer, offset, length);
    values[field] = array;
    offset += aligned(array.byteLength);
  }
  return values as Packed;
}
