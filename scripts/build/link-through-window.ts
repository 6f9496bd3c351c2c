import { basename } from 'node:path';

interface Chunk {
  readonly fileName: string;
  code: string;
}

const IMPORTS = /import\s*(?:\{([^}]*)\}\s*from\s*)?"([^"]*)";/g;
const EXPORTS = /export\s*\{([^}]*)\};?\s*$/;

/**
 * A script inside the page cannot be imported. So each of `inlined` leaves its exports on the window,
 * as an array, and every chunk that imported them reads them from there.
 */
export function linkThroughWindow(inlined: Chunk[], all: Chunk[]): void {
  inlined.forEach((exporter, index) => {
    const array = `self.numberMatch${index}`;
    const exported = bindingsIn(EXPORTS.exec(exporter.code)?.[1]);
    exporter.code = `${exporter.code.replace(EXPORTS, '')};${array}=[${[...exported.keys()]}]`;

    for (const importer of all) {
      importer.code = importer.code.replace(IMPORTS, (statement, list, path) => {
        if (basename(path) !== basename(exporter.fileName)) return statement;
        const imported = bindingsIn(list);
        return `const[${Array.from(exported.values(), (name) => imported.get(name))}]=${array};`;
      });
    }
  });
}

/** Reads `a as b, c` as a map from a to b and from c to c. */
function bindingsIn(list = ''): Map<string, string> {
  const bindings = Array.from(list.matchAll(/([\w$]+)(?: as ([\w$]+))?/g));
  const map = new Map(bindings.map(([, from, to = from]) => [from, to]));
  if (map.size < bindings.length) throw new Error(`A name is bound twice in ${list}`);
  return map;
}
