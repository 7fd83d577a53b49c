import { fromBase64, mimeTypeOf, toBase64 } from '@skillhelm/core';
import type { LinkedFiles } from '@skillhelm/ui-core';
import { formatBytes } from '@skillhelm/ui-core/internal';
import { StreamingText } from '@skillhelm/ui-react';
import { FileText } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { SkillDetail } from '../../src/contract.ts';
import { call, useApi } from '../lib/api.ts';
import { go, href } from '../lib/route.ts';
import { Empty, Loaded } from '../parts/states.tsx';
import { Pager, usePage } from '../parts/table.tsx';

const filesAtOnce = 30;

function bringIntoView(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: 'nearest' });
}

/** What the links and images in a skill's Markdown lead to. */
export function useSkillFiles({ name, files }: SkillDetail): LinkedFiles {
  return useMemo(
    () => ({
      has: (path) => path === 'SKILL.md' || files.includes(path),
      href: (path) => (path === 'SKILL.md' ? href('skills', name) : href('skills', name, 'files', path)),
      async read(path) {
        const { content, encoding, nextOffset } = await call('skillFile', { name, path });
        if (nextOffset !== undefined) throw new Error(`${path} is too large to show.`);
        return encoding === 'utf8' ? new TextEncoder().encode(content) : fromBase64(content);
      },
    }),
    [name, files],
  );
}

function FileContent({
  skill,
  path,
  asSource,
  isChosen,
}: {
  skill: SkillDetail;
  path: string;
  asSource: boolean;
  isChosen: boolean;
}): ReactNode {
  const files = useSkillFiles(skill);
  const isMarkdown = /\.(md|markdown)$/i.test(path);
  const mimeType = mimeTypeOf(path);

  function show(content: string, isText: boolean, isWhole: boolean): ReactNode {
    if (isWhole && !asSource && /^image\/(png|jpeg|gif|webp|svg\+xml)$/.test(mimeType)) {
      const base64 = isText ? toBase64(new TextEncoder().encode(content)) : content;
      return (
        <div className="source">
          <img className="sh-picture" src={`data:${mimeType};base64,${base64}`} alt={path} />
        </div>
      );
    }
    if (!isText) return <p className="sh-empty">This file is not text.</p>;
    return (
      <div className="source" tabIndex={0} role="group" aria-label={path}>
        {isMarkdown && !asSource ? <StreamingText text={content} files={files} path={path} /> : <pre>{content}</pre>}
      </div>
    );
  }

  return (
    <Loaded query={useApi('skillFile', { name: skill.name, path })}>
      {({ content, encoding, size, nextOffset }) => (
        <div className="card" ref={isChosen ? bringIntoView : undefined}>
          <div className="card-head">
            <span className="sh-mono grow">{path}</span>
            <span className="sh-hint">
              {nextOffset === undefined ? formatBytes(size) : `The start of ${formatBytes(size)}`}
            </span>
            {(isMarkdown || mimeType === 'image/svg+xml') && (
              <a className="sh-button" href={href('skills', skill.name, asSource ? 'files' : 'source', path)}>
                {asSource ? 'Preview' : 'Source'}
              </a>
            )}
          </div>
          {show(content, encoding === 'utf8', nextOffset === undefined)}
        </div>
      )}
    </Loaded>
  );
}

export function Files({ skill, tab, path }: { skill: SkillDetail; tab: string; path?: string }): ReactNode {
  const { name, files } = skill;
  const chosen = path ?? files[0];
  const paging = usePage(files, filesAtOnce);
  if (chosen === undefined) return <Empty icon={FileText} title="It has no file but its SKILL.md" heading="h3" />;
  return (
    <>
      <div className="choices" role="group" aria-label="Files">
        {paging.page.items.map((other) => (
          <button
            key={other}
            type="button"
            className="sh-mono"
            aria-pressed={other === chosen}
            onClick={() => go('skills', name, tab, other)}
          >
            {other}
          </button>
        ))}
      </div>
      <Pager {...paging} />
      <FileContent key={chosen} skill={skill} path={chosen} asSource={tab === 'source'} isChosen={path !== undefined} />
    </>
  );
}
