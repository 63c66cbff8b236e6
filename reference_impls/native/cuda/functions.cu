// One thread for each result.
#include "launch.cuh"
// It needs what launch.cuh defines.
#include "../function_launchers.h"
