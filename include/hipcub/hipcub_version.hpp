#pragma once
#include <hipcub/version.hpp>
