import type { Plugin } from 'vite';

/** A line break becomes a space, which text may need, except inside a tag. */
function compact(markup: string): string {
  return markup.replace(/\s*\n\s*>/g, '>').replace(/\s*\n\s*/g, ' ');
}

/** Drops the indentation inside Lit templates, which a minifier must leave alone. */
export function compactTemplates(): Plugin {
  return {
    name: 'compact-templates',
    apply: 'build',
    transform(code, id) {
      if (!/\/src\/ui\/.*\.ts$/.test(id)) return undefined;
      const texts: { start: number; end: number }[] = [];
      // Stringifying is the shortest way to visit every node.
      JSON.stringify(this.parse(code), (_, node) => {
        if (node?.type === 'TaggedTemplateExpression') texts.push(...node.quasi.quasis);
        return node;
      });
      return texts
        .sort((a, b) => b.start - a.start)
        .reduce(
          (result, { start, end }) =>
            result.slice(0, start) + compact(result.slice(start, end)) + result.slice(end),
          code,
        );
    },
  };
}
