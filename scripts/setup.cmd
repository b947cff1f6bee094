@echo off
rem Called by host.cmd and test.cmd: installs wofhost with the extras in %extras%, and does nothing the second time.
set "python="
python -c "import sys" >nul 2>&1
if %errorlevel% equ 0 set "python=python"
py -3 -c "import sys" >nul 2>&1
if %errorlevel% equ 0 set "python=py -3"
if not defined python goto no_python
%python% "%~dp0install.py" "%extras%"
if errorlevel 3 goto offer_python
exit /b %errorlevel%

:no_python
echo wofhost needs Python, and there is none. Install Python 3.13 from python.org.
:offer_python
winget --version >nul 2>&1
if %errorlevel% neq 0 exit /b 2
choice /m "Install Python 3.13 now"
if errorlevel 2 exit /b 2
winget install --exact --id Python.Python.3.13 --architecture x64
if %errorlevel% equ 0 echo Python is installed. Close this window, and start wofhost again.
exit /b 2
