// One thread for each result, or for each block of a quantiser.
#include "launch.cuh"
// It needs what launch.cuh defines.
#include "../quantised_launchers.h"
