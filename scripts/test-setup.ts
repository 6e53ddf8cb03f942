import fc from 'fast-check';

// A property test fails the same way on every machine. SEED=n explores other inputs.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 2027) });
