import { SkillhelmError } from '@skillhelm/core';
import { modelSuite } from '@skillhelm/core/testing';
import { describe, expect, test } from 'vitest';
import { events, modelServer, refuses, type Responder } from '../../../test-support/model-server.ts';
import { scriptedModel, toolCall } from '../src/testing/index.ts';
import { providers } from './provider-streams.ts';

describe.each(providers([], { name: 'none', input: {} }))('$name', ({ name, openAt }) => {
  const served = async (responder: Responder, key = 'any') => openAt((await modelServer(responder)).url, key);
  modelSuite(
    { test, expect },
    {
      create: () => ({
        replying: (pieces, call) =>
          served(events(providers(pieces, call).find((other) => other.name === name)!.stream)),
        overloaded: (key) => served(refuses(503, `No room for ${key}.`), key),
        silent: (onRequest) => served(onRequest),
      }),
    },
  );
});

describe('scriptedModel', () => {
  const overload = new SkillhelmError('MODEL_UNAVAILABLE', 'No room.', {
    remedy: 'Wait.',
    details: { retryable: true },
  });
  modelSuite(
    { test, expect },
    {
      create: () => ({
        replying: (pieces, { name, input }) => scriptedModel(() => toolCall(name, input, pieces.join(''))),
        overloaded: () => scriptedModel([overload]),
        silent: (onRequest) => scriptedModel(() => new Promise(() => onRequest())),
      }),
    },
  );
});
