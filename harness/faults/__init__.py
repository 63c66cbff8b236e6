"""From diagnosed findings to ranked faults. All pure: the experiments are the engine's."""
