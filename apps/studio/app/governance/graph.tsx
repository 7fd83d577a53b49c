import { clip } from '@skillhelm/core';
import { graphlib, layout } from '@dagrejs/dagre';
import { formatNumber } from '@skillhelm/ui-core/internal';
import { Network } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { GraphView } from '../../src/contract.ts';
import { useApi } from '../lib/api.ts';
import { href } from '../lib/route.ts';
import { Back, Badge } from '../parts/layout.tsx';
import { Empty, Loaded, Notice } from '../parts/states.tsx';
import { Table, type Column } from '../parts/table.tsx';

type Point = { x: number; y: number };
type Box = Point & { name: string; width: number; height: number };

const longestLabel = 28;
const characterWidth = 7.6;
const mostArrows = 300;

function arrange({ skills }: GraphView): { boxes: Box[]; arrows: Point[][]; width: number; height: number } {
  const graph = new graphlib.Graph();
  const drawing = { rankdir: 'LR', nodesep: 18, ranksep: 96, marginx: 12, marginy: 24, width: 0, height: 0 } as const;
  graph.setGraph(drawing);
  const drawn = new Set(skills.map(({ name }) => name));
  const edges = skills
    .flatMap(({ name, dependencies, missing }) =>
      [...dependencies.filter((other) => drawn.has(other)), ...missing].map((needed) => [name, needed] as const),
    )
    .slice(0, mostArrows);
  const boxes = Array.from(new Set([...drawn, ...edges.flat()]), (name) => ({
    name,
    x: 0,
    y: 0,
    height: 36,
    width: Math.min(name.length, longestLabel) * characterWidth + 28,
  }));
  // The library keeps nodes in a plain object, where a skill named "constructor" would be lost.
  for (const box of boxes) graph.setNode(`skill ${box.name}`, box);
  const routes = edges.map(([from, to]) => {
    const route = { points: [] as Point[] };
    graph.setEdge(`skill ${from}`, `skill ${to}`, route);
    return { route, ends: [from, to].map((end) => boxes.find(({ name }) => name === end)) as [Box, Box] };
  });
  layout(graph);
  return {
    boxes,
    arrows: routes.map(({ route, ends }) => sideToSide(route.points, ...ends)),
    width: drawing.width,
    height: drawing.height,
  };
}

/** The layout ends a route wherever it meets the box. From side to side, it passes behind no other. */
function sideToSide(points: readonly Point[], from: Box, to: Box): Point[] {
  if (from === to) return [...points];
  const side = (box: Box, other: Box): Point => ({ x: box.x + (Math.sign(other.x - box.x) * box.width) / 2, y: box.y });
  return [side(from, to), ...(points.length > 3 ? points.slice(2, -2) : []), side(to, from)];
}

/** Level at each point. */
function curve(points: readonly Point[]): string {
  const steps = points.map(({ x, y }, place) => {
    const last = points[place - 1];
    return last ? `C${(last.x + x) / 2} ${last.y} ${(last.x + x) / 2} ${y} ${x} ${y}` : `M${x} ${y}`;
  });
  return steps.join('');
}

function Drawing({ graph, focus }: { graph: GraphView; focus?: string }): ReactNode {
  const { boxes, arrows, width, height } = useMemo(() => arrange(graph), [graph]);
  const held = useApi('quarantined', {}).data?.flatMap(({ name, dependents }) => [name, ...dependents]) ?? [];
  const present = new Set(graph.skills.map(({ name }) => name));
  const looks = (name: string): string =>
    [!present.has(name) && 'missing', held.includes(name) && 'held', name === focus && 'focus']
      .filter(Boolean)
      .join(' ');
  return (
    <div className="card">
      <div className="graph" tabIndex={0} role="group" aria-label="Dependency graph">
        <svg
          width={width}
          height={height}
          role="img"
          aria-label="Skills with arrows to what they need. The table below says the same."
        >
          <marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto">
            <path d="M0 0 8 4 0 8z" />
          </marker>
          {arrows.map((points, place) => (
            <path key={place} className="edge" d={curve(points)} markerEnd="url(#arrow)" />
          ))}
          {boxes.map(({ name, x, y, ...size }) => (
            <g key={name} className={looks(name)}>
              <rect x={x - size.width / 2} y={y - size.height / 2} width={size.width} height={size.height} rx="8" />
              <text x={x} y={y}>
                {clip(name, longestLabel)}
              </text>
            </g>
          ))}
        </svg>
      </div>
      <p className="sh-hint legend">
        An arrow leads to what a skill needs. Dashed is missing; red is stopped by a quarantine.
        {!focus &&
          graph.connected > graph.skills.length &&
          ` These are ${graph.skills.length} of ${formatNumber(graph.connected)}: a skill’s Details tab leads to its own part.`}
      </p>
    </div>
  );
}

const listed = (names: string[]): string => clip(names.join(', '), 120);

const columns: Column<GraphView['skills'][number]>[] = [
  {
    title: 'Skill',
    kind: 'main',
    cell: ({ name, missing }) => (
      <>
        <a href={href('skills', name)}>{name}</a>{' '}
        {missing.length > 0 && <Badge tone="warning">Missing: {clip(listed(missing), 30)}</Badge>}
      </>
    ),
  },
  { title: 'Needs', kind: 'prose', cell: ({ dependencies }) => listed(dependencies) },
  { title: 'Needed by', kind: 'prose', cell: ({ dependents }) => listed(dependents) },
];

export function Dependencies({ focus }: { focus?: string }): ReactNode {
  return (
    <>
      {focus && <Back to={href('governance', 'dependencies')}>The whole graph</Back>}
      <Loaded query={useApi('graph', { focus })}>
        {(graph) =>
          graph.skills.length > 0 ? (
            <>
              {graph.cycles.map((cycle) => (
                <Notice key={cycle.join()} tone="warning" title={`A cycle: ${listed(cycle)}`}>
                  These skills need each other.
                </Notice>
              ))}
              <Drawing graph={graph} focus={focus} />
              <Table label="Dependencies" columns={columns} items={graph.skills} />
            </>
          ) : (
            <Empty icon={Network} title={focus ? `${focus} stands alone` : 'No skill needs another'}>
              <p>
                A skill names those that it needs under “dependencies” in its frontmatter, and they are activated with
                it.
              </p>
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}
