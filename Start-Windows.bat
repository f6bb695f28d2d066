@echo off
rem Double-click this file. It finds a Python, and start.py does the rest.
setlocal
set "HERE=%~dp0"
set FOUND=
set UNFIT=
set UNTRIED=
if not exist "%HERE%start.py" goto packed

rem Each is tried by running it: the Microsoft Store's python.exe is there even when Python is not.
pushd "%HERE%"
call :try py -3
rem That is the newest Python, which may be too new for the libraries.
if defined UNTRIED for %%v in (3.14 3.13 3.12 3.11 3.15) do call :try py -%%v
call :try python
call :try python3
call :try "%USERPROFILE%\anaconda3\python.exe"
call :try "%USERPROFILE%\miniconda3\python.exe"
popd
if not defined FOUND set FOUND=%UNTRIED%
if not defined FOUND set FOUND=%UNFIT%
if not defined FOUND goto missing

%FOUND% "%HERE%start.py" %*
set STATUS=%ERRORLEVEL%
if not %STATUS%==0 if "%~1"=="" pause
exit /b %STATUS%

:try
if defined FOUND exit /b
call %* start.py --check >nul 2>&1
if %ERRORLEVEL%==0 set FOUND=%*
if %ERRORLEVEL%==3 set UNFIT=%*
if %ERRORLEVEL%==4 set UNTRIED=%*
exit /b

:packed
chcp 65001 >nul
echo 내려받은 ZIP 파일을 오른쪽 클릭해 압축을 모두 푼 뒤, 그 폴더 안에서 이 파일을 실행하세요.
echo Right-click the ZIP file, choose Extract All, and start this file inside the new folder.
pause
exit /b 1

:missing
chcp 65001 >nul
echo Python이 없습니다. https://www.python.org/downloads/ 에서 Python 3.11-3.15를 설치한 뒤 다시 시작하세요.
echo Python is missing. Install Python 3.11 to 3.15 from https://www.python.org/downloads/ and start again.
pause
exit /b 1
