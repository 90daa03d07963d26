// Run-time compilation. This file is included once for NVRTC and once for hipRTC, with ANYCHIP_RTC and
// ANYCHIP_RTC_RESULT giving that library's names.

#define ANYCHIP_RTC_RESULTS(X) \
  X(SUCCESS) X(ERROR_OUT_OF_MEMORY) X(ERROR_PROGRAM_CREATION_FAILURE) X(ERROR_INVALID_INPUT) X(ERROR_INVALID_PROGRAM) \
  X(ERROR_INVALID_OPTION) X(ERROR_COMPILATION) X(ERROR_BUILTIN_OPERATION_FAILURE) \
  X(ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION) X(ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION) \
  X(ERROR_NAME_EXPRESSION_NOT_VALID) X(ERROR_INTERNAL_ERROR)
#define ANYCHIP_RTC_QUOTE(name) #name
#define ANYCHIP_RTC_TEXT(name) ANYCHIP_RTC_QUOTE(name)
#define ANYCHIP_RTC_ENUMERATOR(name) ANYCHIP_RTC_RESULT(name),
#define ANYCHIP_RTC_CASE(name) case ANYCHIP_RTC_RESULT(name): return ANYCHIP_RTC_TEXT(ANYCHIP_RTC_RESULT(name));
#define ANYCHIP_RTC_FUNCTION(name) ANYCHIP_RTC(Result) ANYCHIP_RTC(name)
#define ANYCHIP_RTC_PROGRAM ANYCHIP_RTC(Program) program

typedef enum { ANYCHIP_RTC_RESULTS(ANYCHIP_RTC_ENUMERATOR) } ANYCHIP_RTC(Result);
typedef struct anychip_program* ANYCHIP_RTC(Program);

static __inline__ const char* ANYCHIP_RTC(GetErrorString)(ANYCHIP_RTC(Result) result) {
  switch (result) { ANYCHIP_RTC_RESULTS(ANYCHIP_RTC_CASE) }
  return "unknown result";
}

ANYCHIP_RTC_FUNCTION(Version)(int* major, int* minor);
ANYCHIP_RTC_FUNCTION(CreateProgram)(ANYCHIP_RTC(Program)* program, const char* source, const char* name, int count,
                                    const char* const* headers, const char* const* header_names);
ANYCHIP_RTC_FUNCTION(DestroyProgram)(ANYCHIP_RTC(Program)* program);
ANYCHIP_RTC_FUNCTION(CompileProgram)(ANYCHIP_RTC_PROGRAM, int count, const char* const* options);
ANYCHIP_RTC_FUNCTION(GetProgramLogSize)(ANYCHIP_RTC_PROGRAM, size_t* size);
ANYCHIP_RTC_FUNCTION(GetProgramLog)(ANYCHIP_RTC_PROGRAM, char* log);
ANYCHIP_RTC_FUNCTION(AddNameExpression)(ANYCHIP_RTC_PROGRAM, const char* expression);
ANYCHIP_RTC_FUNCTION(GetLoweredName)(ANYCHIP_RTC_PROGRAM, const char* expression, const char** symbol);

#undef ANYCHIP_RTC
#undef ANYCHIP_RTC_RESULT
