/* Takes the place of nvdaControllerClient64.dll and logs what NVDA would be asked to do.
 *
 * Each call appends one line in UTF-16 to the file named by NVDA_LOG: the kind of call, a tab
 * and the text. NVDA counts as running for as long as that file exists.
 */
#include <wchar.h>
#include <windows.h>

#define EXPORT __declspec(dllexport) unsigned long __stdcall

static HANDLE open_log(void)
{
    WCHAR path[MAX_PATH];
    if (!GetEnvironmentVariableW(L"NVDA_LOG", path, MAX_PATH))
        return INVALID_HANDLE_VALUE;
    DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    return CreateFileW(path, FILE_APPEND_DATA, shared, NULL, OPEN_EXISTING, 0, NULL);
}

static unsigned long note(const WCHAR *kind, const WCHAR *text)
{
    HANDLE log = open_log();
    if (log == INVALID_HANDLE_VALUE)
        return RPC_S_SERVER_UNAVAILABLE;
    if (kind) {
        /* One write, so that a reader never meets half a line. */
        WCHAR line[wcslen(kind) + wcslen(text) + 3];
        wcscat(wcscat(wcscat(wcscpy(line, kind), L"\t"), text), L"\n");
        DWORD written;
        WriteFile(log, line, wcslen(line) * sizeof *line, &written, NULL);
    }
    CloseHandle(log);
    return ERROR_SUCCESS;
}

EXPORT nvdaController_testIfRunning(void) { return note(NULL, NULL); }
EXPORT nvdaController_speakText(const WCHAR *text) { return note(L"speak", text); }
EXPORT nvdaController_brailleMessage(const WCHAR *text) { return note(L"braille", text); }
EXPORT nvdaController_cancelSpeech(void) { return note(L"cancel", L""); }
