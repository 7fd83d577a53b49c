// What clients, the workflow and activities say to each other. The workflow's bundle holds this file, so it imports only types.
import type { Json, Reconciliation } from '@skillhelm/core';
import type { RunStatus } from '@skillhelm/state-journal';

export const workflowType = 'skillhelmRun';

/** How a run's work is cut into activities. */
export interface Pacing {
  /** How long a worker may be silent before its runs go to others. By default 30. */
  heartbeatSeconds: number;
  /** The model's replies in one activity, after which the run queues again behind the others. By default 25. */
  stepsPerActivity: number;
  /** The activities after which the workflow continues as new. By default 200. */
  activitiesPerWorkflow: number;
}

/** The IDs are required, so that a signal which comes late cannot settle the next question or call. */
export type Answer = { questionId: string; answer: Json };
export type Outcome = Reconciliation & { operationId: string };
export type Delivery = ({ kind: 'answer' } & Answer) | ({ kind: 'reconcile' } & Outcome);

/** The reason for waking the workflow, such as `answer`. The content itself is in the journal. */
export type WakeCause = 'message' | 'answer' | 'reconcile' | 'cancel' | 'resume';

export interface WorkflowInput extends Pacing {
  runId: string;
  tenant?: string;
  /** Signals that the workflow had not delivered when it continued as new. */
  inbox?: Delivery[];
}

/** The part of a run's state that Temporal sees. */
export interface Progress {
  status: RunStatus;
  revision: number;
}

export interface Activities {
  advanceRun(runId: string, steps: number, tenant?: string): Promise<Progress>;
  /** Gives the error's code if the run refuses it. */
  deliverToRun(runId: string, delivery: Delivery, tenant?: string): Promise<{ refused?: string }>;
  requestRunCancel(runId: string, reason?: string, tenant?: string): Promise<void>;
}
